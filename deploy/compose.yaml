# Put DOMAIN and POSTGRES_PASSWORD (letters and digits) in deploy/.env.
name: head-table
services:
  site:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    environment:
      APP_URL: https://${DOMAIN:?}
      DATABASE_URL: postgresql://postgres:${POSTGRES_PASSWORD:?}@database/postgres
      TRUST_PROXY: 'true'
      SETUP_CODE: ${SETUP_CODE:-}
      RESET_CODE: ${RESET_CODE:-}
      BACKUP_BUCKET_URL: ${BACKUP_BUCKET_URL:-}
      BACKUP_ACCESS_KEY_ID: ${BACKUP_ACCESS_KEY_ID:-}
      BACKUP_SECRET_ACCESS_KEY: ${BACKUP_SECRET_ACCESS_KEY:-}
      BACKUP_REGION: ${BACKUP_REGION:-}
      BACKUP_KEY: ${BACKUP_KEY:-}
      OPEN_SIGNUP: ${OPEN_SIGNUP:-false}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      TWILIO_ACCOUNT_SID: ${TWILIO_ACCOUNT_SID:-}
      TWILIO_AUTH_TOKEN: ${TWILIO_AUTH_TOKEN:-}
      TWILIO_FROM: ${TWILIO_FROM:-}
    volumes: ['site:/data']
    depends_on: { database: { condition: service_healthy } }
  database:
    image: postgres:17
    restart: unless-stopped
    environment: { POSTGRES_PASSWORD: '${POSTGRES_PASSWORD:?}' }
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck: { test: pg_isready --host=localhost --username=postgres, interval: 5s }
  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN:?} --to site:3000
    ports: ['80:80', '443:443']
    volumes: ['proxy:/data']
volumes: { site: {}, database: {}, proxy: {} }
