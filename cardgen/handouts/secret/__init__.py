from cardgen.about import AboutKind

ABOUT = AboutKind(
    "Secret word",
    "answer, look up a code and follow lines to spell a word",
    ("pairs", "topic", "secret", "lines"),
)
