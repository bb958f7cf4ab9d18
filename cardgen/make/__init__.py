"""The jobs. Each takes `Options` through the stages, proves the result, and only then writes it."""
