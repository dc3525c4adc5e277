<?xml version="1.0" encoding="utf-8"?>
<data-extraction-rules>
    <cloud-backup>
        <include domain="file" path="saves" />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="saves" />
    </device-transfer>
</data-extraction-rules>
