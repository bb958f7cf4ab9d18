"""The record. In: what a document claims, or a stored file. Out: a `Record`, or its bytes."""
