# Runs any coding agent on each case, in a sandbox, and scores its edits. AGENT is a command that takes a prompt last:
#
#   AGENT='my-agent --yes' corpus run v2 --package zod --origin release --detector examples/agent --out run.json
name: agent
command: [sh, -c, 'exec ${AGENT:?set it to the command of your agent} "$1"', sh, "{instruction}"]
env: [AGENT]
format: diff
timeout: 1800
# If the agent needs its settings or a login, list them: `sandbox: { read: [~/.my-agent] }`.
sandbox: true
