<?xml version="1.0" encoding="UTF-8"?>
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1"
           xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
           xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0"
           xsi:type="TaskPaneApp">
  <Id>$id</Id>
  <Version>1.0.0.0</Version>
  <ProviderName>Zhupi</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  <DisplayName DefaultValue="Zhupi">
    <Override Locale="zh-CN" Value="朱批"/>
  </DisplayName>
  <Description DefaultValue="Reviews the open contract, and marks it up with tracked changes and comments.">
    <Override Locale="zh-CN" Value="审查当前合同，并以修订和批注写入审查意见。"/>
  </Description>
  <IconUrl DefaultValue="$server/icons/32.png"/>
  <HighResolutionIconUrl DefaultValue="$server/icons/64.png"/>
  <SupportUrl DefaultValue="$server/"/>
  <Hosts>
    <Host Name="Document"/>
  </Hosts>
  <!-- The lowest set, so that old versions of Word list the add-in too. The pane asks for newer ones as it runs. -->
  <Requirements>
    <Sets>
      <Set Name="WordApi" MinVersion="1.1"/>
    </Sets>
  </Requirements>
  <DefaultSettings>
    <SourceLocation DefaultValue="$server/pane$key"/>
  </DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides" xsi:type="VersionOverridesV1_0">
    <Hosts>
      <Host xsi:type="Document">
        <DesktopFormFactor>
          <ExtensionPoint xsi:type="PrimaryCommandSurface">
            <OfficeTab id="TabHome">
              <Group id="Zhupi.Group">
                <Label resid="Name"/>
                <Icon>
                  <bt:Image size="16" resid="Icon16"/>
                  <bt:Image size="32" resid="Icon32"/>
                  <bt:Image size="80" resid="Icon80"/>
                </Icon>
                <Control xsi:type="Button" id="Zhupi.Review">
                  <Label resid="Review"/>
                  <Supertip>
                    <Title resid="ReviewTitle"/>
                    <Description resid="ReviewTip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon16"/>
                    <bt:Image size="32" resid="Icon32"/>
                    <bt:Image size="80" resid="Icon80"/>
                  </Icon>
                  <Action xsi:type="ShowTaskpane">
                    <TaskpaneId>Zhupi.Pane</TaskpaneId>
                    <SourceLocation resid="Pane"/>
                  </Action>
                </Control>
              </Group>
            </OfficeTab>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        <bt:Image id="Icon16" DefaultValue="$server/icons/16.png"/>
        <bt:Image id="Icon32" DefaultValue="$server/icons/32.png"/>
        <bt:Image id="Icon80" DefaultValue="$server/icons/80.png"/>
      </bt:Images>
      <bt:Urls>
        <bt:Url id="Pane" DefaultValue="$server/pane$key"/>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="Name" DefaultValue="Zhupi">
          <bt:Override Locale="zh-CN" Value="朱批"/>
        </bt:String>
        <bt:String id="Review" DefaultValue="Review">
          <bt:Override Locale="zh-CN" Value="审查"/>
        </bt:String>
        <bt:String id="ReviewTitle" DefaultValue="Review this contract">
          <bt:Override Locale="zh-CN" Value="审查本合同"/>
        </bt:String>
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="ReviewTip" DefaultValue="Check the contract, and turn the findings into tracked changes and comments.">
          <bt:Override Locale="zh-CN" Value="检查合同，并将审查意见写成修订和批注。"/>
        </bt:String>
      </bt:LongStrings>
    </Resources>
  </VersionOverrides>
</OfficeApp>
