"""Drawing. In: pictures, words and colours. Out: scenes, which the press turns into PDF or SVG."""
