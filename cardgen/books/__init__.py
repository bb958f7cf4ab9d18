"""A puzzle book. In: options. Out: the sheets of each book, and the pages that go round them."""
