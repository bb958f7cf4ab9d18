"""How each piece looks. In: cards and a `Look`. Out: `Piece`s, each a size, a front and a back."""
