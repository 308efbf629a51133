breast_mass:
  name: {zh: 乳房肿块, en: Breast lump}
  kind: sign
  zh: [(乳房|乳腺|左乳|右乳|双乳|侧乳)~(肿块|包块|肿物|结节|硬块), (外上|内上|外下|内下)象限~(肿块|包块|肿物|结节),
    (奶|胸部|胸上|乳房)~(疙瘩|硬块|硬疙瘩), (左|右|双)(侧|)乳(腺|房|)~(低回声|占位),
    (乳房|乳腺|左乳|右乳)~点(钟|)(方向|位|处)]
  en: [(lump|mass|nodule)~breast, (mass|lump)~upper outer quadrant, (breast|boob)~(lump|thickening)]
  of: [breast, mass]
  hpo: HP:0032408
hard_irregular_breast_mass:
  name: {zh: 乳房质硬不规则肿块, en: "Hard, irregular breast lump"}
  kind: sign
  parents: [breast_mass]
  zh: [(乳房|乳腺|左乳|右乳|象限)~(质硬|质地硬|边界不清|不光滑|不易推动),
    (乳房|乳腺|左乳|右乳|象限)~(形态不规则|活动度差|活动差|边界欠清)]
  en: [(hard|irregular|fixed|immobile)~breast (mass|lump), (hard|irregular|fixed|immobile)~(mass|lump)~breast,
    breast~(hard|fixed|irregular) (lump|mass)]
mobile_breast_mass:
  name: {zh: 乳房光滑活动的肿块, en: "Smooth, mobile breast lump"}
  kind: sign
  parents: [breast_mass]
  zh: [(乳房|乳腺|左乳|右乳|象限)~(光滑|易推动|活动度好|活动好|活动度大), (似|如)(硬|)橡皮球,
    (乳房|乳腺|左乳|右乳)~(能推动|会滑动|滑来滑去|边界清楚)]
  en: [(mobile|rubbery|smooth|well circumscribed)~breast (mass|lump),
    (mobile|rubbery|well circumscribed)~(mass|lump)~breast, breast mouse,
    (lump|mass)~(slips|moves easily|moves freely|moves around)~(fingers|skin|breast), marble~breast,
    breast~(mobile|rubbery) (lump|mass)]
breast_nodularity:
  name: {zh: 乳腺结节状增厚, en: Breast nodularity}
  kind: sign
  zh: [(乳腺|乳房|双乳|腺体)~(片状增厚|颗粒状|条索状|结节感|结节状|结构紊乱|腺体增厚)]
  en: [(lumpy|nodular|ropy|ropey) breast, breasts~(lumpy|nodularity), cord like~breast]
breast_pain:
  name: {zh: 乳房疼痛, en: Breast pain}
  zh: [乳痛, (奶|乳房|乳腺|双乳)(胀痛|胀疼), 奶(疼|痛|子疼)]
  en: [mastalgia, mastodynia, (sore|tender|achy) (breasts|boobs)]
  of: [breast, pain]
  hpo: HP:0034265
breast_skin_dimpling:
  name: {zh: 乳房皮肤凹陷或橘皮样变, en: Dimpled or peau d'orange breast skin}
  kind: sign
  zh: [酒窝征, (橘|桔)皮(样|征|状), (乳房|乳腺)~皮肤~(凹陷|粘连)]
  en: [peau d'orange, skin (dimpling|tethering|retraction|puckering), dimpling, orange peel,
    (breast|skin over)~(puckered|dimpled|tethered)]
nipple_retraction:
  name: {zh: 乳头内陷, en: Nipple retraction}
  kind: sign
  zh: [乳头(轻度|明显|稍|)(凹陷|回缩|偏斜|内缩|抬高), 乳头(往里|向内)(缩|陷)]
  en: [(inverted|retracted) nipple, nipple~(inversion|inverted|retracted),
    nipple~(turn|pulled|drawn|sunk|pointing) (in|inwards|inward)]
bloody_nipple_discharge:
  name: {zh: 乳头血性溢液, en: Bloody nipple discharge}
  parents: [nipple_discharge]
  zh: [乳头~(溢血|血性|咖啡色|暗红色|棕色|鲜红色), 血性(乳头|)溢液]
  en: [(bloody|blood stained|serosanguinous|blood tinged|sanguineous)~nipple, nipple~(bloody|blood)]
nipple_eczema:
  name: {zh: 乳头湿疹样改变, en: Eczema-like nipple}
  kind: sign
  parents: [nipple_rash]
  zh: [(乳头|乳晕)~(湿疹|脱屑|结痂|糜烂|渗出)]
  en: [(eczematous|scaly|crusted|crusting|scaling)~(nipple|areola),
    (nipple|areola)~(eczematous|scaly|crusted|crusting|scaling)]
cracked_nipple:
  name: {zh: 乳头皲裂, en: Cracked nipple}
  kind: sign
  zh: [乳头(破损|破裂|裂口|破了)]
  en: [nipple (fissure|crack), fissured nipple]
milk_stasis:
  name: {zh: 乳汁淤积, en: Milk stasis}
  parents: [breastfeeding]
  zh: [堵奶, 积乳, 积奶, (排乳|乳汁排出|出奶|乳汁)不(畅|通), 乳汁(郁积|瘀积), 奶(堵|不通|出不来|挤不出)]
  en: [(blocked|clogged|plugged) (milk |)duct, breast engorgement, engorged breast]
breast_collection:
  name: {zh: 乳房波动感或脓腔, en: Fluctuant breast collection}
  kind: sign
  parents: [breast_mass]
  zh: [(乳房|乳腺|左乳|右乳)~(波动感|脓腔|液性暗区|脓液)]
  en: [fluctuant~breast, breast~(fluctuant|fluid collection)]
periareolar_lesion:
  name: {zh: 乳晕旁肿块或窦道, en: Periareolar mass or sinus}
  kind: sign
  zh: [乳晕(旁|区|周围|周)~(肿块|红肿|窦道|瘘|包块|破溃)]
  en: [periareolar, mammary fistula]
subareolar_disc:
  name: {zh: 乳晕下盘状增生, en: Subareolar disc of tissue}
  kind: sign
  zh: [乳(晕|头)(下|后方|深面)~(盘状|硬结|腺体|肿块), 男性乳房(增大|肥大)]
  en: [(subareolar|retroareolar)~(tissue|mass|disc), glandular tissue~(nipple|areola)]
suspicious_breast_imaging:
  name: {zh: 乳腺影像可疑恶性, en: Suspicious breast imaging}
  kind: imaging
  zh: [BI-RADS~(4b|4c|5), BIRADS~(4b|4c|5), (簇状|成簇|泥沙样|簇样|细小多形性)~钙化, (钼靶|乳腺)~(毛刺|蟹足|微钙化)]
  en: [(clustered|pleomorphic|linear) microcalcifications, (mammogram|mammography)~(spiculated|microcalcifications),
    architectural distortion]
benign_breast_imaging:
  name: {zh: 乳腺影像良性表现, en: Benign-looking breast imaging}
  kind: imaging
  zh: [BI-RADS~(2|3)(类|级|), BIRADS~(2|3)(类|级|)]
  en: [(oval|circumscribed) hypoechoic mass]
breast_duct_lesion:
  name: {zh: 乳管扩张或管内占位, en: Dilated duct or intraductal lesion}
  kind: imaging
  zh: [(乳管|乳腺导管|输乳管)~(扩张|充盈缺损|占位|新生物), 导管内~(低回声|实性|结节)]
  en: [intraductal (mass|lesion|filling defect), dilated (mammary|retroareolar|milk) duct]
large_fast_growing_breast_mass:
  name: {zh: 乳房肿块迅速增大, en: "Large, fast-growing breast lump"}
  kind: sign
  parents: [breast_mass]
  zh: [(乳房|乳腺|左乳|右乳)~(迅速增大|明显增大|巨大|分叶)]
  en: [rapidly (growing|enlarging)~breast, breast (mass|lump)~(grown rapidly|doubled)]
milky_breast_cyst:
  name: {zh: 肿块穿刺抽出乳汁, en: Milk aspirated from a breast lump}
  kind: sign
  parents: [breast_mass]
  zh: [(穿刺|抽出)~(乳汁|乳酪|奶酪)]
  en: [aspirate~(milky|milk)]
axillary_breast_tissue:
  name: {zh: 腋下腺体样组织, en: Breast tissue in the armpit}
  kind: sign
  parents: [axilla_mass]
  zh: [腋(下|窝|前|区)~(腺体|乳腺组织|隆起|赘肉)]
  en: [axillary breast tissue]
