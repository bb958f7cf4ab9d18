from cardgen.tables import AboutKind

ABOUT = AboutKind("Who gets what?", "one page-sized tangle, from monsters to sweets", ("lines",))
