"""What all kinds of sheet share. In: a kind and its pupils. Out: a document, with its key."""
