"""What games share. In: a deck and its pieces. Out: a document of sheets to cut up."""
