"""Both games' rules, the chain solver and simulation: cards go in, answers and odds come out."""
