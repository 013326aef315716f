# A blueprint for render.com. docs/online.md has the steps.
services:
  - type: web
    name: head-table
    runtime: docker
    dockerfilePath: ./deploy/Dockerfile
    dockerContext: .
    # The smallest plan that stays awake and can have a disk.
    plan: starter
    healthCheckPath: /api/health
    # A commit to this repository deploys nothing. A change to this file does, unless the blueprint's Auto Sync is
    # off, which only Render's dashboard can set. So keep whatever may change in the Dockerfile, and not here.
    autoDeployTrigger: 'off'
    disk:
      name: data
      mountPath: /data
      sizeGB: 1
    envVars:
      - key: SETUP_CODE
        sync: false
