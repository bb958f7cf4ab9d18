from cardgen.about import AboutKind

ABOUT = AboutKind("Match cupcakes", "find, join and count matching cupcakes")
