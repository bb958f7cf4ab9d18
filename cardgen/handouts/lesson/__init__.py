from cardgen.about import AboutKind

ABOUT = AboutKind(
    "Lesson plan", "a one-page plan for the teacher, with wall pictures", for_pupils=False
)
