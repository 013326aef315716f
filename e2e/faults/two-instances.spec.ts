import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { freePort } from '@/scripts/free-port'
import { TEST_SECRET } from '@/testing/direct'
import { createServerDatabase } from '@/testing/server-database'
import { temporaryFolder } from '@/testing/site'
import { expect, test } from '../support/fixtures'
import { createSite } from '../support/site'

/** The location block is the one in docs/running.md. A cookie lets the test choose each phone's instance. */
function nginxConfig(folder, port, [one, other]) {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder};`)
    .join(' ')
  return `daemon off; master_process off; pid ${folder}/pid; error_log stderr crit; events {}
    http { access_log off; ${temporary}
      upstream both { server 127.0.0.1:${one}; server 127.0.0.1:${other}; }
      map $cookie_instance $instance { default both; 0 127.0.0.1:${one}; 1 127.0.0.1:${other}; }
      server { listen 127.0.0.1:${port} ssl;
        ssl_certificate ${folder}/certificate.pem; ssl_certificate_key ${folder}/key.pem;
        location / {
          proxy_pass http://$instance;
          proxy_http_version 1.1;
          proxy_set_header X-Forwarded-Host $http_host;
          proxy_set_header X-Forwarded-Proto $scheme;
          proxy_set_header X-Forwarded-For $remote_addr;
          client_max_body_size 101m;
        } } }`
}

function makeCertificate(folder) {
  const command =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=bunco.test -keyout key.pem -out certificate.pem'
  execFileSync('openssl', command.split(' '), { cwd: folder, stdio: 'pipe' })
}

const behindNginx = test.extend({
  ignoreHTTPSErrors: true,
  // Chromium will not install one under a certificate that it does not trust.
  serviceWorkers: 'block',
  site: [
    async ({ request }, use) => {
      const [database, folder, port] = [await createServerDatabase(), temporaryFolder(), await freePort()]
      const settings = { DATABASE_URL: database.url, AUTH_SECRET: TEST_SECRET, TRUST_PROXY: 'true' }
      // Both start at once on an empty database, and so both try to migrate it.
      const instances = await Promise.all([createSite({ settings }), createSite({ settings })])
      makeCertificate(folder)
      fs.writeFileSync(
        path.join(folder, 'nginx.conf'),
        nginxConfig(
          folder,
          port,
          instances.map((each) => each.port),
        ),
      )
      const nginx = spawn('nginx', ['-e', 'stderr', '-c', path.join(folder, 'nginx.conf')], {
        stdio: 'inherit',
        env: { PATH: `${process.env.PATH}:/usr/sbin` },
      })
      await once(nginx, 'spawn')
      await expect
        .poll(() =>
          request.get(`https://127.0.0.1:${port}/api/health`).then(
            (response) => response.status(),
            () => 0,
          ),
        )
        .toBe(200)

      const origin = `https://bunco.test:${port}`
      const [setUpPath, othersPath] = instances.map((each) => new URL(each.setUpLink()).pathname)
      expect(othersPath).toBe(setUpPath)
      await use({ origin, setUpLink: () => origin + setUpPath })
      nginx.kill()
      for (const instance of instances) await instance.destroy()
      await database.drop()
      fs.rmSync(folder, { recursive: true })
      expect(instances.map(({ errors }) => errors)).toEqual(['', ''])
    },
    { timeout: 180_000 },
  ],
})

behindNginx(
  'two instances behind nginx serve one live night over HTTPS',
  async ({ site, organizer: ann, newPhone }) => {
    const night = await ann.addNight({ hostess: 'Ann' })
    expect(night).toContain(site.origin)
    await ann.page.goto(`${night}/tables`)
    await ann.button('Draw the seats').click()
    await expect(ann.section('Round 1 of 18')).toBeVisible()

    const players = []
    for (const [instance, name] of ['Bea', 'Cat'].entries()) {
      const [phone, link] = [await newPhone(), await ann.linkFor(name)]
      expect(link).toContain(`${site.origin}/join/`)
      await phone.page.context().addCookies([{ name: 'instance', value: `${instance}`, url: site.origin }])
      await (await phone.comeIn(link)).goTo('Home', 'My table')
      players.push(phone)
    }
    for (const [index, [tapper, watcher]] of [players, players.toReversed()].entries()) {
      await tapper.page.getByRole('button', { name: /won$/ }).first().click()
      await expect(watcher.text(`Round ${index + 2} of 18`)).toBeVisible()
    }
  },
)
