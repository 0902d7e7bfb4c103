# What only a messaging channel says. Model-written. Keep each {placeholder}.
titles: "אפשר גם לענות: {titles}"
title: '"{title}"'
file: זו רשימת המילים שלך בקובץ CSV. ב-Anki יש לבחור "קובץ" ואז "ייבוא".
no_file: "אין לי אפשרות לשלוח כאן קובץ. זו הרשימה המלאה שלך:"
