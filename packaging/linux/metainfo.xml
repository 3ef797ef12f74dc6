<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Caribbean Desk</name>
  <summary>Caribbean Stud poker for virtual chips</summary>
  <summary xml:lang="fr">Le poker des Caraïbes, pour des jetons virtuels</summary>
  <developer_name>$publisher</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play Caribbean Stud against the dealer, alone or with up to five friends. An exact
      solver values every option, and shows what each decision cost. There is no money, and no
      account.
    </p>
    <p xml:lang="fr">
      Jouez au poker des Caraïbes contre le croupier, seul ou avec jusqu’à cinq amis. Un
      calcul exact évalue chaque choix et montre ce que chaque décision a coûté. Sans argent et
      sans compte.
    </p>
  </description>
  <launchable type="desktop-id">caribbean-desk.desktop</launchable>
  <provides>
    <binary>caribbean-desk</binary>
    <mediatype>x-scheme-handler/caribbean-desk</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
