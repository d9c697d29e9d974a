# Set MYSQL_PASSWORD in .env first, with every value in single quotes. docs/deploying.md has the steps.
services:
  game:
    build: .
    restart: unless-stopped
    depends_on:
      mysql:
        condition: service_healthy
      valkey:
        condition: service_started
    environment:
      DATABASE_URL: mysql://cybertyper:${MYSQL_PASSWORD:?set it in .env, to letters and digits}@mysql:3306/cybertyper
      BROKER_URL: redis://valkey:6379
      TRUST_PROXY: ${TRUST_PROXY:-}
      TDK_URL: ${TDK_URL:-}
      MAX_MYSQL_MB: ${MAX_MYSQL_MB:-}
      ADMIN_LOGIN: ${ADMIN_LOGIN:-}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
    ports:
      - ${PUBLISH:-127.0.0.1:3000}:3000
    volumes:
      - game:/data

  mysql:
    image: mysql:9.6
    restart: unless-stopped
    environment:
      MYSQL_DATABASE: cybertyper
      MYSQL_USER: cybertyper
      MYSQL_PASSWORD: ${MYSQL_PASSWORD}
      MYSQL_RANDOM_ROOT_PASSWORD: 'yes'
    healthcheck:
      # Over TCP: while it sets itself up, the server answers on its socket alone.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1, --silent]
      interval: 5s
      start_period: 2m
    volumes:
      - mysql:/var/lib/mysql

  # Instances share Live's rooms through it. It stores nothing, and no port of it is published.
  valkey:
    image: valkey/valkey:9
    restart: unless-stopped
    command: [valkey-server, --save, '']

volumes:
  game:
  mysql:
