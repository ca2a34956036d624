<?xml version="1.0" encoding="utf-8"?>
<!-- Android 12 and later: the records go directly to a new device, and never to the cloud. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="root" path="." />
        <exclude domain="file" path="." />
        <exclude domain="database" path="." />
        <exclude domain="sharedpref" path="." />
        <exclude domain="external" path="." />
        <exclude domain="device_root" path="." />
        <exclude domain="device_file" path="." />
        <exclude domain="device_database" path="." />
        <exclude domain="device_sharedpref" path="." />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="." />
        <exclude domain="file" path="link.json" />
        <exclude domain="file" path="replay.json" />
        <exclude domain="file" path="lock" />
    </device-transfer>
</data-extraction-rules>
