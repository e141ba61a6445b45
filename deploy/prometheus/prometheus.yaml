# The rules expect these three job names. The addresses are those of the compose file.
global:
  scrape_interval: 30s
  evaluation_interval: 30s

rule_files: [rules.yaml]

scrape_configs:
  - job_name: tieout-server
    static_configs: [{targets: ["server:8080"]}]
  - job_name: tieout-worker
    dns_sd_configs: [{names: [worker], type: A, port: 9464}]
  - job_name: tieout-scheduler
    static_configs: [{targets: ["scheduler:9465"]}]
