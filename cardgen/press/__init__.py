"""The press. In: pieces and a `Setup`. Out: pages, then PDF or SVG bytes. It knows no game."""
