from cardgen.about import AboutKind

ABOUT = AboutKind(
    "Your questions",
    "trace from question to answer (the default with --pairs or --topic)",
    ("pairs", "topic", "fibs", "lines"),
)
