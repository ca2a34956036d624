<?xml version="1.0" encoding="utf-8"?>
<!-- Android 9 to 11: the records go directly to a new device, and never to the cloud. -->
<full-backup-content>
    <include domain="file" path="." requireFlags="deviceToDeviceTransfer" />
    <exclude domain="file" path="link.json" />
    <exclude domain="file" path="replay.json" />
    <exclude domain="file" path="lock" />
</full-backup-content>
