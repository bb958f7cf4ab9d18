from cardgen.about import AboutKind

ABOUT = AboutKind("Who gets what?", "one page-sized tangle, from monsters to sweets", ("lines",))
