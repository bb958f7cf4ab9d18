from cardgen.about import AboutKind

ABOUT = AboutKind("Follow a row", "follow a row of three cards, as in the game", sideways=True)
