invasive_placenta_imaging:
  name: {zh: 胎盘侵入肌层征象, en: Placenta invading the myometrium}
  kind: imaging
  zh: [胎盘后(间隙|低回声带)~消失, 胎盘~肌层~分界不清, 胎盘(内|)(陷窝|漩涡)]
  en: [placental lacunae, loss of~retroplacental]
placenta_undelivered:
  name: {zh: 胎盘未娩出, en: Placenta not delivered}
  kind: sign
  zh: [胎盘(仍|尚|一直)未(娩出|剥离), 胎盘(不能|无法)(娩出|剥离)]
  en: [placenta (has not|did not|fails to) (deliver|separate)]
fundus_in_vagina:
  name: {zh: 宫底翻入阴道, en: Fundus turned into the vagina}
  kind: sign
  zh: [腹部(摸|触)不到(宫底|子宫), 宫底~(杯状|漏斗状)凹陷]
  en: [fundus (is not|cannot be) (palpable|felt|palpated)]
vessels_over_os:
  name: {zh: 胎儿血管跨越宫颈内口, en: Fetal vessels over the os}
  kind: imaging
  zh: [血管~(跨越|横跨)~宫颈内口, 帆状(胎盘|附着)]
  en: [velamentous, vessels~crossing~os]
turtle_sign:
  name: {zh: 胎头娩出后回缩, en: Head retracts after delivery}
  kind: sign
  zh: [龟缩征, 胎肩娩出(困难|受阻)]
  en: [turtle sign, head~retracts~perineum]
arrested_descent:
  name: {zh: 胎头下降停滞, en: Arrested descent or dilatation}
  kind: sign
  parents: [prolonged_labour]
  zh: [(胎头|先露)下降(停滞|受阻), 跨耻征阳性, 活跃期停滞]
  en: [arrest of (descent|dilation|dilatation)]
weak_contractions:
  name: {zh: 宫缩稀弱, en: "Weak, infrequent contractions"}
  kind: sign
  zh: [宫缩(稀|弱|减弱|不强), 宫缩间歇~延长]
  en: [contractions~(weak|infrequent|inadequate)]
past_due_date:
  name: {zh: 超过预产期两周, en: Two weeks past the due date}
  parents: [pregnant]
  zh: [(超过|过了)预产期(两|2)周, 超过预产期(14|15|16)天]
  en: [(two|2) weeks past~due date]
breech_position:
  name: {zh: 胎头位于宫底, en: Head at the fundus}
  kind: sign
  parents: [malpresentation]
  zh: [宫底~(圆而硬|浮球感), 骶(左|右)(前|后|横)]
  en: [head~in~fundus]
twin_fluid_discordance:
  name: {zh: 双胎羊水量悬殊, en: Discordant fluid between twins}
  kind: imaging
  parents: [multiple_pregnancy]
  zh: [一胎羊水过多, 贴附儿]
  en: [stuck twin, (donor|recipient) twin]
perineal_tear_seen:
  name: {zh: 会阴裂口, en: Perineal tear seen}
  kind: sign
  parents: [birth_canal_tear]
  zh: [会阴~裂口, 肛门括约肌~(断裂|撕裂)]
  en: [tear~anal sphincter]
