"""The proof of a tangle. In: its recorded curves and its ink. Out: what is wrong with them."""
