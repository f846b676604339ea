import sys

from sreath_tools.cli import main

if __name__ == "__main__":
    sys.exit(main())
