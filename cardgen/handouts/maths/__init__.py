from cardgen.about import AboutKind

ABOUT = AboutKind("Maths, age 9+", "count and compose the cards, from age 9")
