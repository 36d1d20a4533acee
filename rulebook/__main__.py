"""`python -m rulebook` is the `rulebook` command."""

from rulebook.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
