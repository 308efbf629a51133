septal_bulge:
  name: {zh: 鼻中隔两侧膨隆, en: Boggy swelling of the septum}
  kind: sign
  zh: [鼻中隔~(膨隆|半圆形隆起)]
  en: [(boggy|fluctuant|bulging)~septum]
eardrum_blebs:
  name: {zh: 鼓膜血疱, en: Blisters on the eardrum}
  kind: sign
  parents: [red_eardrum]
  zh: [鼓膜~(血疱|血泡|大疱|水疱)]
  en: [(bullae|blisters)~(tympanic membrane|eardrum)]
long_styloid:
  name: {zh: 茎突过长, en: Elongated styloid process}
  kind: imaging
  zh: [茎突~(增长|延长), 扁桃体窝~(条索|硬性突起)]
  en: [elongated styloid]
splayed_carotids:
  name: {zh: 颈动脉分叉增宽, en: Splayed carotid bifurcation}
  kind: imaging
  zh: [颈动脉分叉~(肿块|肿物|增宽), 高脚杯征]
  en: [lyre sign, mass~carotid bifurcation]
multilocular_soft_cyst:
  name: {zh: 柔软透光的多房囊性肿块, en: "Soft, translucent multilocular swelling"}
  kind: sign
  parents: [mass]
  zh: [(颈后三角|锁骨上)~囊性]
  en: [neck (mass|swelling)~transilluminates]
tooth_crack_line:
  name: {zh: 牙面裂纹, en: Crack line in a tooth}
  kind: sign
  zh: [(牙面|牙冠|咬合面)~(裂纹|隐裂线)]
  en: [(crack|craze line)~(molar|cusp)]
cervical_tooth_wear:
  name: {zh: 牙颈部缺损, en: Worn tooth necks}
  kind: sign
  zh: [牙颈部~(缺损|暴露)]
  en: [exposed (dentine|dentin)]
extra_tooth: {name: {zh: 额外牙影, en: Extra tooth}, kind: imaging, zh: [多(长|出)~一颗牙, 额外牙], en: [extra tooth]}
underbite:
  name: {zh: 下前牙位于上前牙之前, en: Lower teeth in front of the upper}
  kind: sign
  parents: [malocclusion]
  zh: [地包天, 兜齿, 前牙反(合|颌)]
  en: [underbite]
tarsal_scarring:
  name: {zh: 睑结膜瘢痕, en: Scarred tarsal conjunctiva}
  kind: sign
  zh: [睑结膜~瘢痕, 角膜血管翳]
  en: [Arlt line, Herbert pits, corneal pannus]
lacrimal_reflux:
  name: {zh: 泪道冲洗反流, en: Reflux on lacrimal syringing}
  kind: sign
  zh: [泪道冲洗~(不通|原路返流|原路反流)]
  en: [reflux on (syringing|irrigation)]
medial_lid_wound:
  name: {zh: 内眦部眼睑裂伤, en: Wound of the inner eyelid}
  kind: sign
  parents: [wound]
  zh: [(内眦|泪小点)~(裂伤|裂口|断裂)]
  en: [laceration~medial (canthus|eyelid)]
capsule_opacity:
  name: {zh: 后囊膜混浊, en: Opaque posterior capsule}
  kind: sign
  zh: [后囊(膜|)~(增厚|机化)]
  en: [Elschnig pearls]
lens_displaced:
  name: {zh: 虹膜震颤, en: Trembling iris or displaced lens}
  kind: sign
  zh: [晶(状|)体~(偏位|移位|震颤)]
  en: [iridodonesis, phacodonesis]
retinal_break_seen:
  name: {zh: 周边视网膜破口, en: Break seen in the retina}
  kind: sign
  zh: [马蹄孔, 格子样变性]
  en: [horseshoe tear, lattice degeneration]
retinal_ridge:
  name: {zh: 视网膜周边嵴样隆起, en: Ridge in the peripheral retina}
  kind: sign
  zh: [视网膜~(嵴|分界线|无血管区)]
  en: [avascular peripheral retina, plus disease]
orbital_bruit:
  name: {zh: 眶部血管杂音, en: Orbital bruit}
  kind: sign
  zh: [(眶|眼)(部|周|区)~杂音, 搏动性突眼, 眼上静脉~(扩张|增粗)]
  en: [pulsatile (proptosis|exophthalmos), dilated superior ophthalmic vein]
sunset_fundus:
  name: {zh: 晚霞状眼底, en: Sunset-glow fundus}
  kind: sign
  zh: [晚霞样眼底, 多(灶性|发性)~浆液性~脱离]
  en: [sunset glow]
orbital_mass_seen:
  name: {zh: 眶内占位, en: Mass in the orbit}
  kind: imaging
  zh: [(眶内|球后|肌锥内)~(占位|肿块|肿物)]
  en: [(intraconal|retrobulbar|orbital) mass]
