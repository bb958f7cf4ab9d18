"""Users' material. In: their lists, pictures, fonts and themes. Out: typed values."""
