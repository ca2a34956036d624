<?xml version="1.0" encoding="utf-8"?>
<!-- Android 8 has one rule for transfers and the cloud. SystemBackup holds both back until a grown-up allows them. -->
<full-backup-content>
    <include domain="file" path="." />
    <exclude domain="file" path="link.json" />
    <exclude domain="file" path="replay.json" />
    <exclude domain="file" path="lock" />
</full-backup-content>
