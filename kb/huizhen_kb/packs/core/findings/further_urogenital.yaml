blue_dot_sign:
  name: {zh: 阴囊蓝点征, en: Blue dot sign}
  kind: sign
  zh: [蓝(点|斑)征, 睾丸上极~(结节|触痛)]
  en: [blue dot, tender~upper pole of testis]
double_collecting_system:
  name: {zh: 双肾盂双输尿管, en: Two collecting systems}
  kind: imaging
  zh: [两套集合系统, 双(肾盂|输尿管)]
  en: [(duplicated|double) (ureter|collecting system)]
high_bladder_neck:
  name: {zh: 膀胱颈抬高缩窄, en: "High, tight bladder neck"}
  kind: imaging
  zh: [膀胱颈~(抬高|僵硬|狭窄)]
  en: [(tight|high) bladder neck]
dilated_posterior_urethra:
  name: {zh: 后尿道扩张, en: Dilated posterior urethra}
  kind: imaging
  zh: [钥匙孔征]
  en: [keyhole sign]
device_out_of_place:
  name: {zh: 节育器位置异常, en: Device out of place}
  kind: imaging
  parents: [intrauterine_device]
  zh: [(节育器|节育环|避孕环)~(下移|嵌入|位于肌层), 尾丝消失]
  en: [(strings|threads)~(missing|not visible)]
uterine_cavity_pus:
  name: {zh: 宫腔积液, en: Fluid in the uterine cavity}
  kind: imaging
  zh: [宫腔~(积液|液性暗区)]
  en: [fluid~(endometrial|uterine) cavity]
stool_from_vagina:
  name: {zh: 阴道排气排便, en: Wind or stool from the vagina}
  zh: [阴道~(排气|排便|漏粪|粪便)]
  en: [(stool|gas|faeces|flatus)~(through|from) vagina]
blind_vagina:
  name: {zh: 阴道呈盲端, en: Blind or absent vagina}
  kind: sign
  zh: [阴道~(盲端|浅凹), 始基子宫]
  en: [vaginal dimple, blind vaginal pouch, absent uterus]
pelvic_varices:
  name: {zh: 盆腔静脉迂曲扩张, en: Dilated pelvic veins}
  kind: imaging
  zh: [(宫旁|盆腔|卵巢)静脉~(迂曲|曲张|扩张)]
  en: [dilated (ovarian|parametrial) veins]
cervical_cysts:
  name: {zh: 宫颈表面小囊泡, en: Small cysts on the cervix}
  kind: sign
  zh: [宫颈~(囊泡|青白色)]
  en: [cysts on cervix]
