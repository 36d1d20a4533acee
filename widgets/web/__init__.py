"""The browser edition: a second host for the same panels. `docs/web.md` describes it."""
