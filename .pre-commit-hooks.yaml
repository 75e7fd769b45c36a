- id: euchre-logs
  name: Validate Euchre logs
  description: Refuse a commit whose logs hold an illegal play, a wrong winner or a wrong score.
  entry: euchre-logs validate --format concise
  language: python
  files: (?i)\.(euchre|egn|emn)(\.gz)?$
  require_serial: true
