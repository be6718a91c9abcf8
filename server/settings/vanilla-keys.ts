/** Keys that vanilla and Paper write to server.properties, now or in older versions, and that have no use here. */
export const unusedKeys: readonly string[] = `
  accepts-transfers allow-flight allow-nether announce-player-achievements broadcast-console-to-ops
  broadcast-rcon-to-ops bug-report-link chat-spam-threshold-seconds command-spam-threshold-seconds debug
  enable-code-of-conduct enable-command-block enable-jmx-monitoring enable-query enable-status enforce-secure-profile
  entity-broadcast-range-percentage force-gamemode function-permission-level gamemode
  generate-structures generator-settings hardcore hide-online-players initial-disabled-packs initial-enabled-packs
  level-name level-seed level-type log-ips management-server-allowed-origins management-server-enabled
  management-server-host management-server-port management-server-secret management-server-tls-enabled
  management-server-tls-keystore management-server-tls-keystore-password max-build-height
  max-chained-neighbor-updates max-tick-time max-world-size op-permission-level pause-when-empty-seconds
  player-idle-timeout prevent-proxy-connections previews-chat pvp query.port rate-limit
  region-file-compression require-resource-pack resource-pack resource-pack-hash resource-pack-id resource-pack-prompt
  resource-pack-sha1 server-id server-name simulation-distance snooper-enabled spawn-animals spawn-monsters spawn-npcs
  spawn-protection status-heartbeat-interval sync-chunk-writes text-filtering-config text-filtering-version
  texture-pack use-native-transport`
  .trim()
  .split(/\s+/)
