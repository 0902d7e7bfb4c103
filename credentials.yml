# A channel is on when it is named here. ${NAME} reads an environment variable.
rest:

# docs/channels.md says where each value comes from.
#telegram:
#  access_token: ${TELEGRAM_TOKEN}
#  verify: your_bot_username
#  secret_token: ${TELEGRAM_SECRET}
#  webhook_url: https://layterm.clinic.example/webhooks/telegram/webhook

#slack:
#  slack_token: ${SLACK_TOKEN}
#  slack_signing_secret: ${SLACK_SIGNING_SECRET}

#twilio:
#  account_sid: ${TWILIO_ACCOUNT_SID}
#  auth_token: ${TWILIO_AUTH_TOKEN}
#  twilio_number: "+15005550006, whatsapp:+15005550006"
#  webhook_url: https://layterm.clinic.example/webhooks/twilio/webhook

#facebook:
#  verify: ${MESSENGER_VERIFY_TOKEN}
#  secret: ${MESSENGER_APP_SECRET}
#  page-access-token: ${MESSENGER_PAGE_TOKEN}
