from cardgen.cli.app import main

main()
