# What only a messaging channel says. Model-written. Keep each {placeholder}.
titles: "U kunt ook antwoorden: {titles}"
title: “{title}”
file: Dat is uw woordenlijst als CSV-bestand. Kies in Anki Bestand en dan Importeren.
no_file: "Ik kan hier geen bestand sturen. Dit is uw hele lijst:"
