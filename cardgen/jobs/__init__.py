"""The jobs. In: a `Request`. Out: proved files on disk, or an answer about files that exist."""
