def sources() -> None:
    """List the sources of the index, with their versions and licences."""
    from linker import Linker

    for source in Linker.open().store.sources():
        print(f"{source.title} {source.version}".strip())
        for detail in filter(None, (source.licence, source.url)):
            print(f"  {detail}")
