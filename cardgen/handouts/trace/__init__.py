from cardgen.about import AboutKind

ABOUT = AboutKind("Trace lines", "follow each line and circle its end (the default)")
