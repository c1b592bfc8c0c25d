from sharklab.cli.main import main

raise SystemExit(main())
