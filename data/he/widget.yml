# The web widget's own wording. Model-written. Short and plain; keep each {placeholder}.
widget:
  direction: rtl
  title: מילים רפואיות
  disclaimer: אני מסביר מילים. אני לא רופא.
  open: שאלה על מילה
  close: סגירה
  conversation: שיחה
  you: "כתבת: "
  message: ההודעה שלך
  placeholder: כתבו כאן…
  send: שליחה
  try: אפשר ללחוץ על דוגמה או לכתוב לבד
  examples:
    - יש לי יובש בפה
    - מה זה ביופסיה?
    - מה זה HbA1c?
  say_it: השמעה
  read_aloud: הקראה
  word_parts: חלקי המילה
  wikipedia: לקריאה בוויקיפדיה
  written: '"{phrase}"'
  question: שאלה {number} מתוך {total}
  type_answer: כתבו את המילה למטה. לא נורא אם יש שגיאת כתיב.
  count_words: מילים
  count_mastered: נלמדו
  count_due: לחזרה
  no_score: עדיין אין
  print: הדפסה
  download: הורדה (CSV)
  urgent: פנו לעזרה עכשיו
  crisis: יש מי שיעזור לך
  call: חיוג אל {number}
  upload: העלאת מכתב
  reading: אני קורא את הקובץ…
  open_document: פתיחת הטקסט עם ההסברים
  your_text: הטקסט שלך, עם הסבר למילים הקשות
  document_limit: אני מסביר רק את המילים, וייתכן שאפספס מילה או אטעה. הרופא או הרופאה יוכלו לומר מה משמעות הטקסט עבורך.
  print_words: הדפסת רשימת המילים
  print_text: הדפסת הטקסט עם ההסברים
  unreachable: סליחה, לא הצלחתי להתחבר. בדקו את החיבור לאינטרנט ונסו שוב.
  unreadable: סליחה, לא הצלחתי לקרוא את הקובץ.
  too_large: זה גדול מדי בשבילי. שלחו בבקשה חלק קטן יותר.
  too_fast: זה היה יותר מדי בבת אחת. חכו דקה ונסו שוב.
  retry: לנסות שוב

demo:
  language: עברית
  languages: שפה
  headline: מילים רפואיות בשפה פשוטה
  introduction: ספרו במילים שלכם מה אתם מרגישים, שאלו על מילה ששמעתם מהרופא, או העלו מכתב. Layterm מסביר את המילים ועוזר לזכור אותן. הוא לא מאבחן ולא מייעץ.
  sources: מקורות ורישיונות
  glossary_note: ליד כל הסבר מופיע המקור שלו. המילון של Layterm נכתב בידי מודל שפה. ערך עבר בדיקה רפואית רק אם כך כתוב לידו.
  needs_script: כדי להשתמש בצ׳אט יש להפעיל JavaScript.
