brain_herniation_imaging:
  name: {zh: 脑疝影像征象, en: Herniation on brain imaging}
  kind: imaging
  parents: [brain_lesion]
  zh: [(环池|基底池)~(消失|闭塞|受压)]
  en: [basal cisterns~(effaced|obliterated), effacement~basal cisterns]
vasopressor_need:
  name: {zh: 需升压药维持血压, en: Needs vasopressors}
  kind: sign
  parents: [hypotension]
  zh: [(升压药|去甲肾上腺素|多巴胺|血管活性药)~维持, 补液后血压仍]
  en: [(requiring|needs|started on) (vasopressors|noradrenaline|norepinephrine),
    (hypotensive|hypotension)~despite fluid]
submersion:
  name: {zh: 落水, en: Submersion}
  kind: exposure
  zh: [落水, (掉|跌|坠)(入|进)(河|水|池塘|湖), 从水中(救|捞)]
  en: [pulled (from|out of) (water|pool|river|lake|sea), found~bottom of~pool, fell into (river|lake|pool)]
general_anaesthetic:
  name: {zh: 全身麻醉, en: General anaesthetic}
  kind: exposure
  zh: [全麻, 琥珀胆碱, (七|异|地)氟(烷|醚)]
  en: [general anaesthesia, suxamethonium, succinylcholine, sevoflurane, isoflurane, halothane]
masseter_spasm: {name: {zh: 咬肌痉挛, en: Masseter spasm}, kind: sign, zh: [咬肌(强直|僵硬)], en: [masseter rigidity]}
raised_bladder_pressure:
  name: {zh: 腹内压升高, en: Raised intra-abdominal pressure}
  kind: sign
  zh: [(膀胱|腹内|腹腔内)压~(升高|增高)]
  en: [(bladder|intraabdominal) pressure~(raised|elevated)]
bloody_drainage:
  name: {zh: 引流管引出鲜血, en: Fresh blood from a drain}
  kind: sign
  zh: [引流管~(鲜血|鲜红), 引出~(鲜红色|大量血性), 敷料~血~(浸透|渗湿)]
  en: [drain~(fresh|bright red|frank) blood, dressing~soaked~blood]
mesenteric_whirl:
  name: {zh: 肠系膜漩涡征, en: Mesenteric whirl}
  kind: imaging
  zh: [系膜血管~(扭转|旋转), 闭袢]
  en: [mesenteric (swirl|swirling), closed loop]
gallbladder_wall_defect:
  name: {zh: 胆囊壁连续性中断, en: Gallbladder wall defect}
  kind: imaging
  zh: [胆囊壁~(中断|缺损|不连续)]
  en: [defect~gallbladder wall]
scuba_dive:
  name: {zh: 潜水作业, en: Recent dive}
  kind: exposure
  zh: [潜水(后|作业), 出水后]
  en: [scuba dive, (rapid|fast) ascent~dive, after surfacing]
refeeding:
  name: {zh: 长期饥饿后恢复进食, en: Feeding restarted after starvation}
  kind: exposure
  zh: [(恢复|重新)(进食|喂养)后, 开始(肠内|肠外|静脉)营养]
  en: [(tube feeds|parenteral nutrition|nutritional rehabilitation)~(started|begun)]
metformin_exposure:
  name: {zh: 服用双胍类药, en: Takes a biguanide}
  kind: history
  parents: [glucose_lowering_drug]
  zh: [苯乙双胍, 降糖灵]
  en: [phenformin]
tetramine_exposure:
  name: {zh: 接触毒鼠强, en: Tetramine exposure}
  kind: exposure
  parents: [rodenticide_exposure]
  zh: [(误服|口服|误食)(毒鼠强|氟乙酰胺), 三步倒]
  en: [(swallowed|ate) tetramine]
cardiac_drug_excess:
  name: {zh: 过量服用降压药, en: Overdose of a heart or blood pressure medicine}
  kind: exposure
  parents: [overdose]
  zh: [(大量|过量|整瓶)~(降压药|美托洛尔|硝苯地平|氨氯地平|维拉帕米)]
  en: [(overdose|whole bottle)~(propranolol|metoprolol|verapamil|diltiazem|amlodipine)]
iron_tablet_excess:
  name: {zh: 过量服用铁剂, en: Overdose of iron tablets}
  kind: exposure
  parents: [overdose]
  zh: [(误服|大量|过量)~(铁剂|硫酸亚铁)]
  en: [(swallowed|overdose|bottle of)~(iron tablets|iron pills|prenatal vitamins)]
pulsatile_bleeding:
  name: {zh: 伤口喷射状出血, en: Spurting wound}
  kind: sign
  parents: [bleeding]
  zh: [(喷射状|搏动性|喷射性)出血]
  en: [(spurting|pulsatile) (blood|bleeding), expanding haematoma]
skin_avulsed:
  name: {zh: 皮肤撕脱, en: Skin stripped from the tissue beneath}
  kind: sign
  parents: [wound]
  zh: [皮肤~(撕脱|剥脱分离), 皮瓣掀起]
  en: [skin~(avulsed|torn off|degloved)]
