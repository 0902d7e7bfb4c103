# Read by stock `rasa run`. `layterm serve` runs the actions in its own process and opens no action port.
action_endpoint:
  url: http://127.0.0.1:5055/webhook

# Every setting is optional, and ${NAME} reads an environment variable. docs/deploying.md lists them all.
layterm:
#  emergency_number: "112"
#  allowed_origins: [https://clinic.example]
#  api_token: ${LAYTERM_API_TOKEN}
#  proxies: 1
#  database_url: postgresql://layterm:${POSTGRES_PASSWORD}@localhost/layterm
#  redis_url: redis://localhost
