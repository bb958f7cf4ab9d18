from cardgen.product import AboutKind

ABOUT = AboutKind("Spot", "follow the lines of one tangle")
