"""Tiny made-up files in the formats that `layterm source add` reads. Each function writes one."""

FULL_NAME, SYNONYM = "900000000000003001", "900000000000013009"


def write(path, *lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


def snomed(folder):
    def table(name, *rows):
        lines = ("\t".join([id_, time, active, "module", *rest]) for id_, time, active, *rest in rows)
        write(folder / "rf2" / f"{name}_20260101.txt", "id\te\ta\tm\t1\t2\t3\t4", *lines)

    table("sct2_Concept_Snapshot_INT", *((code, "2020", "1", "p") for code in ("1", "2", "3", "87715008")))
    table("sct2_Concept_Snapshot_NL", ("3", "2025", "0", "p"))
    table(
        "sct2_Description_Snapshot-en_INT",
        ("10", "2020", "1", "1", "en", FULL_NAME, "Inflammation of quorn gland (disorder)"),
        ("20", "2020", "1", "2", "en", FULL_NAME, "Quorn county (geographic location)"),
        ("30", "2020", "1", "3", "en", FULL_NAME, "Retired quorn disease (disorder)"),
        ("40", "2020", "1", "87715008", "en", FULL_NAME, "Xerostomia (finding)"),
        ("11", "2020", "1", "1", "en", SYNONYM, 'Quorn "fire'),
        ("12", "2020", "1", "1", "en", SYNONYM, "Quornitis"),
        ("13", "2020", "0", "1", "en", SYNONYM, "Withdrawn name"),
        ("14", "2020", "1", "1", "nl", SYNONYM, "quornklierontsteking"),
    )
    table("sct2_Description_Full-en_INT", ("15", "2019", "1", "1", "en", SYNONYM, "Historic name"))
    table("sct2_Relationship_Snapshot_INT", ("50", "2020", "1", "1", "87715008", "0", "116680003"))
    table("der2_cRefset_LanguageSnapshot-en_INT", ("60", "2020", "1", "us", "12", "900000000000548007"))
    return folder / "rf2"


def umls(folder):
    def atom(cui, lang, status, vocabulary, code, text, suppressed="N"):
        return f"{cui}|{lang}|{status}|L|PF|S|Y|A||||{vocabulary}|PT|{code}|{text}|0|{suppressed}||"

    write(
        folder / "META/MRCONSO.RRF",
        atom("C9000001", "ENG", "S", "MSH", "D900", "Glimmer Pain"),
        atom("C9000001", "ENG", "P", "SNOMEDCT_US", "901", "Glimmeralgia"),
        atom("C9000001", "ENG", "S", "SNOMEDCT_US", "902", "Old glimmer", "O"),
        atom("C9000001", "GER", "P", "MSHGER", "D900", "Glimmerschmerz"),
        atom("C9000002", "ENG", "P", "SNOMEDCT_US", "903", "Glimmer beetle"),
    )
    write(folder / "META/MRSTY.RRF", "C9000001|T184|A|Sign or Symptom|AT||", "C9000002|T204|A|Eukaryote|AT||")
    write(folder / "META/MRDEF.RRF", "C9000001|A|AT||MSH|Pain of the <b>glimmer</b>.|N||")
    return folder / "META"


def mesh(folder):
    def concept(preferred, term, note):
        return (
            f'<Concept PreferredConceptYN="{preferred}"><ScopeNote>{note}\n</ScopeNote>'
            f"<TermList><Term><String>{term}</String></Term></TermList></Concept>"
        )

    return write(
        folder / "desc.xml",
        "<DescriptorRecordSet><DescriptorRecord><DescriptorUI>D999999</DescriptorUI>",
        "<DescriptorName><String>Fever, Plimsoll</String></DescriptorName>",
        "<TreeNumberList><TreeNumber>C01.1</TreeNumber></TreeNumberList><ConceptList>",
        concept("Y", "Plimsollosis", "A fever from shoes."),
        concept("N", "Left Plimsollosis", "Only on the left."),
        "</ConceptList></DescriptorRecord></DescriptorRecordSet>",
    )


def nci(folder):
    def definition(audience, text):
        parts = f"<DefinitionText>{text}</DefinitionText><Audience>{audience}</Audience>"
        return f"<TermDefinition>{parts}</TermDefinition>"

    return write(
        folder / "CDR7.xml",
        '<GlossaryTerm id="CDR0000000007"><TermName>biopsy</TermName>',
        definition("Health professional", "Procurement of a specimen."),
        definition("Patient", "Taking out a <Emphasis>small</Emphasis> piece of tissue to look at it."),
        "</GlossaryTerm>",
    )


def obo(folder):
    return write(
        folder / "own.obo",
        *("format-version: 1.2", "data-version: releases/2026-01-01", "ontology: own", ""),
        *("[Term]", "id: OWN:1", "name: wobble syndrome", 'def: "It has_symptom wobbling." []', ""),
        *("[Term]", "id: OWN:2", "name: old wobble", "is_obsolete: true"),
    )


def babelon(folder):
    write(
        folder / "hpo/hp-de.babelon.tsv",
        "subject_id\tpredicate_id\ttranslation_language\ttranslation_value\ttranslator_expertise",
        "HP:0000878\trdfs:label\tde\tElf Rippenpaare\tDOMAIN_EXPERT",
        "HP:0000878\tIAO:0000115\tde\tEin Rippenpaar fehlt.\tDOMAIN_EXPERT",
        "HP:0001233\trdfs:label\tde\tFingersyndaktylie\tALGORITHM",
    )
    write(
        folder / "hpo/hp-de.synonyms.tsv",
        "subject_id\ttranslation_value\tcomment",
        "ID\tAL oboInOwl:hasExactSynonym@de SPLIT=|\t",
        "HP:0000878\tRippenmangel|Zu wenige Rippen\t",
        "HP:0000878\t11 sets of ribs\tNOT_TRANSLATED",
    )
    return folder / "hpo"


def glossary(folder):
    return write(
        folder / "ours.csv",
        "term,definition,lang,english",
        "dry mouth,Your mouth makes too little spit. Our nurses call this thirst mouth.,,",
        "Meadow Suite,The rooms on our second floor for day patients.,,",
        "Ohrenklingeln,Sie hören einen Ton ohne Quelle.,de,tinnitus",
    )
