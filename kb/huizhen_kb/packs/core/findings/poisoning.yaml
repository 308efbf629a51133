# Poisons and heat
overdose:
  name: {zh: 服毒或过量服药, en: Overdose or poison taken}
  kind: exposure
  zh: [服毒, 误服, (吞服|自服|口服|服用|吃了)(大量|过量|整瓶|一瓶|一整瓶), 过量(服用|服药), (药物|服药)过量, 空(药|)瓶,
    药瓶, 洗胃, (服|吞|吃)(下|了|用)~(数十|几十|百余|一把|一盒|半瓶)(片|粒|药|), 空(药盒|包装|药板), 服药自杀,
    (喝|服)(下|了|)~(农药|除草剂),
    (整瓶|一瓶|半瓶|整盒|一整盒|一整板|一大把|几十片|几十粒|几十颗)~(药|片)~(都吃|全吃|吞了|吃下去|全吞),
    (吃|吞)了(一整盒|整盒|一大把|好几板|几十|半瓶|一整瓶)~(药|片|颗|粒), (偷吃|误吃|当糖吃)~(降压药|降糖药|安眠药|的药),
    药~当(成|)糖(豆|果|)吃, 喝(了|)农药, 吞(了|下)~(安眠药|安定|抗抑郁药),
    (吃|吞|服)了(两|三|四|五|几|一整|2|3)(板|盒|瓶)(安眠药|安定)]
  en: [overdose, (empty|open)~(bottle|pill bottle|blister pack), (took|swallowed|ingested)~(bottle of|handful of),
    toxic ingestion, intentional ingestion,
    (took|swallowed|ingested|taken)~(20|30|40|50|60|100|whole bottle|entire bottle|all of)~(tablets|pills|capsules),
    (pills|tablets)~(scattered|missing), empty~(packets|packs|boxes|containers),
    (got into|found with)~(medication|pills|medicine cabinet), overdosed,
    (took|taken|swallowed|ate|eaten|downed) (whole|entire|full) (box|pack|packet|strip|bottle)~(pills|tablets|paracetamol|aspirin|ibuprofen|tylenol|medicine|antidepressants),
    (took|taken|swallowed|downed) (loads of|too many|bunch of|dozens of)~(pills|tablets|paracetamol|tylenol),
    (ate|eaten|swallowed|chewed)~(grandma's|grandpa's|nan's|gran's|grandad's|mum's|dad's)~(pills|tablets),
    (swallowed|downed) all~(antidepressants|pills|tablets|medication|medicine|painkillers),
    (took|taken) all~(antidepressants|pills|tablets|painkillers) at once]
pesticide_exposure:
  name: {zh: 接触农药, en: Pesticide exposure}
  kind: exposure
  zh: [农药, 杀虫剂, 打(农|)药(后|时), 喷(洒|)药]
  en: [pesticide, insecticide, (spraying|sprayed)~(crops|field), crop (spraying|duster|dusting),
    (sheep dip|farm chemicals)]
organophosphate_exposure:
  name: {zh: 接触有机磷, en: Organophosphate exposure}
  kind: exposure
  parents: [pesticide_exposure]
  zh: [有机磷, 敌敌畏, 乐果, 敌百虫, 对硫磷, 甲胺磷, 毒死蜱, 马拉硫磷, 辛硫磷, 甲拌磷,
    (喝|服|吞)(了|下)~(杀虫剂|杀虫药)]
  en: [organophosphate, malathion, parathion, chlorpyrifos, dichlorvos]
paraquat_exposure:
  name: {zh: 接触百草枯, en: Paraquat exposure}
  kind: exposure
  parents: [pesticide_exposure]
  zh: [百草枯, 敌草快, 除草剂, 克无踪]
  en: [paraquat, diquat, herbicide, weedkiller, (drank|drunk|swallowed)~weed killer]
garlic_odour:
  name: {zh: 大蒜样气味, en: Garlic odour}
  kind: sign
  zh: [蒜(臭|)味, 蒜臭, 农药味]
  en: [garlic (smell|like|breath), (smell|odour) of garlic]
combustion_exposure:
  name: {zh: 密闭处燃煤或燃气, en: Fumes in an enclosed space}
  kind: exposure
  zh: [煤炉, 炉火, 煤火, 炭火, 烧炭, 炭盆, 蜂窝煤, (燃气|煤气)(热水器|泄漏|味), (烧煤|生炉子|燃煤|木炭|火炉|炉子),
    门窗紧闭, 汽车尾气, (煤|炭|柴|炕)~取暖, 烧炕, 煤烟, (室内|屋内|车内)~(烧烤|炭火锅|开空调睡), 煤气(炉|灶|泄露),
    通风(不良|差)~(洗澡|炉)]
  en: [(gas|kerosene|space|faulty|propane) heater, furnace, charcoal (grill|burner|stove), wood (burning |)stove,
    (car|engine)~running~garage, exhaust fumes, smoke inhalation, faulty boiler, (old|broken|faulty|gas) boiler,
    boiler~(old|faulty|not serviced), (heating|heater) (came|turned|switched) on, (gas|coal|camping) (stove|fire),
    (blocked|faulty) (chimney|flue), (barbecue|grill|charcoal)~(indoors|inside|tent), (closed|enclosed) garage]
cherry_red_lips:
  name: {zh: 口唇樱桃红色, en: Cherry-red colour}
  kind: sign
  zh: [樱桃红色, 樱红色, (唇|黏膜|皮肤)~樱桃红]
  en: [cherry red (skin|lips)]
sedative_use:
  name: {zh: 服用镇静催眠药, en: Sedative use}
  kind: exposure
  zh: [安眠药, 安定片, 地西泮, 艾司唑仑, 阿普唑仑, 氯硝西泮, 舒乐安定, 苯巴比妥, 唑吡坦, 佐匹克隆, 镇静(药|剂),
    (安定|安眠)~(片|粒), 氯氮卓, 劳拉西泮, 咪达唑仑, 右佐匹克隆]
  en: [sleeping (pills|tablets), benzodiazepine, diazepam, alprazolam, lorazepam, clonazepam, zolpidem, barbiturate,
    xanax, valium, temazepam, zopiclone, phenobarbital, ambien, ativan, klonopin, sedatives]
paracetamol_excess:
  name: {zh: 过量服用对乙酰氨基酚, en: Excess paracetamol}
  kind: exposure
  parents: [overdose]
  zh: [(大量|过量|整瓶|一瓶|多种)~(对乙酰氨基酚|扑热息痛|泰诺|感冒药), (对乙酰氨基酚|扑热息痛)~(过量|0片),
    (吞|服|吃)~(对乙酰氨基酚|扑热息痛|泰诺林)~(数十|几十|余片|多片)]
  en: [(bottle|overdose|ingested|swallowed|handful|large amount)~(paracetamol|acetaminophen|tylenol),
    (paracetamol|acetaminophen|tylenol) (bottle|ingestion),
    (took|taken)~(20|30|40|50|60|too many|lot of)~(paracetamol|acetaminophen|tylenol)]
salicylate_excess:
  name: {zh: 过量服用水杨酸类, en: Excess salicylate}
  kind: exposure
  parents: [overdose]
  zh: [(大量|过量|整瓶|一瓶)~阿司匹林, 冬青油]
  en: [(bottle|overdose|ingested|swallowed|handful|large amount)~aspirin, oil of wintergreen]
tricyclic_use:
  name: {zh: 服用三环类药物, en: Tricyclic use}
  kind: exposure
  zh: [三环类, 阿米替林, 多塞平, 多虑平, 丙米嗪, 氯米帕明]
  en: [tricyclic, amitriptyline, nortriptyline, imipramine, doxepin, clomipramine]
yellow_vision:
  name: {zh: 黄视或绿视, en: Yellow-green vision}
  zh: [黄视, 绿视, 黄绿视, (视物|看东西)(发|变)(黄|绿)]
  en: [xanthopsia, (yellow|yellowish)~(vision|halos|tint), vision~yellow]
nitrite_exposure:
  name: {zh: 摄入亚硝酸盐或氧化剂, en: Nitrite or oxidant exposure}
  kind: exposure
  zh: [工业(用|)盐, (食用|进食|吃了|吃)~(腌菜|咸菜|隔夜菜|剩菜|卤肉|腌制), 苦井水, 苯胺]
  en: [sodium nitrite, amyl nitrite, poppers, benzocaine, dapsone]
chocolate_blood:
  name: {zh: 血液呈巧克力色, en: Chocolate-coloured blood}
  kind: sign
  zh: [血~(巧克力色|棕褐色|紫黑色), 吸氧~(发绀|紫绀)~(不|无)]
  en: [chocolate~blood, blood~chocolate, saturation gap]
wild_mushroom_meal:
  name: {zh: 进食野生蘑菇, en: Ate wild mushrooms}
  kind: exposure
  zh: [蘑菇, 野生菌, 毒蕈, 菌子, 野菇]
  en: [amanita]
toxic_alcohol_exposure:
  name: {zh: 饮用假酒或工业酒精, en: Drank illicit or industrial alcohol}
  kind: exposure
  zh: [假酒, 工业酒精, 甲醇, 散装(白|)酒, 玻璃水]
  en: [methanol, moonshine, (homemade|bootleg|illicit) (alcohol|liquor|spirits), windshield (washer|wiper) fluid]
lead_exposure:
  name: {zh: 接触铅, en: Lead exposure}
  kind: exposure
  zh: [蓄电池, 铅(作业|尘|烟|冶炼), 含铅, 锡壶, (红|黄|樟)丹]
  en: [lead (paint|based paint|plumbing), battery (factory|plant|recycling|manufacturing), (peeling|chipping) paint,
    paint chips, old house, smelter]
gum_lead_line:
  name: {zh: 牙龈铅线, en: Lead line}
  kind: sign
  zh: [铅线, (牙龈|齿龈)~蓝(黑|灰)色, 点彩红细胞, 嗜碱性点彩]
  en: [burton line, (blue|bluish)~line~(gum|gingiva), basophilic stippling]
preserved_food_meal:
  name: {zh: 进食自制罐头或发酵食品, en: Ate home-preserved food}
  kind: exposure
  zh: [罐头, 臭豆腐, 自制~(豆瓣酱|豆豉|发酵|豆酱), 注射肉毒]
  en: [home (canned|preserved), canned (food|vegetables|beans), (fed|given) honey]
slow_breathing:
  name: {zh: 呼吸浅慢, en: Depressed breathing}
  kind: sign
  zh: [呼吸(抑制|缓慢|减慢|微弱|浅而慢|变慢), 呼吸(浅表|表浅|慢而|节律不整), 呼吸(4|5|6|7|8)次]
  en: [respiratory depression, bradypnoea, (slow|shallow) (breathing|respirations), barely breathing, hypoventilation,
    (breathing|respirations)~(slow|shallow and slow), (respiratory rate|RR|respirations) (of |is |are |)(4|5|6|7|8)]
needle_marks:
  name: {zh: 注射针痕, en: Needle marks}
  kind: sign
  zh: [针(痕|眼|孔), 注射(痕迹|瘢痕), (身旁|身边|现场)~注射器]
  en: [track marks, injection marks, (syringe|needle)~(beside|next to|nearby|in arm), drug paraphernalia,
    puncture marks~(arm|antecubital)]
naloxone_response:
  name: {zh: 纳洛酮有效, en: Response to naloxone}
  kind: sign
  zh: [纳洛酮~(清醒|好转)]
  en: [(respond|response|improve|woke)~(naloxone|narcan)]
companions_affected:
  name: {zh: 同室或同食者同时发病, en: Others fell ill at the same time}
  kind: exposure
  zh: [同(室|屋)~(头痛|头晕|昏迷|类似), (家人|全家|同住|一家)~(也|均|都)~(头痛|头晕|昏迷)]
  en: [(family|roommate|wife|husband)~also~headache,
    (wife|husband|children|family|roommate|partner)~(same|similar) headaches,
    (headaches|symptoms)~(clear|improve|resolve|better)~(away from home|leaves house|leaving home|outdoors),
    (dog|cat|pet)~also (sick|ill|lethargic|unwell)]
anticholinergic_exposure:
  name: {zh: 接触抗胆碱药或曼陀罗, en: Anticholinergic drug or plant}
  kind: exposure
  zh: [曼陀罗, 洋金花, 颠茄, (过量|大量|误服)~(阿托品|山莨菪碱|苯海拉明|苯海索)]
  en: [jimson weed, jimsonweed, datura, belladonna, deadly nightshade,
    (bottle|overdose|ingested|swallowed)~(diphenhydramine|benadryl|antihistamine)]
aconite_exposure:
  name: {zh: 服用乌头类药材, en: Aconite taken}
  kind: exposure
  zh: [(川|草)乌, 乌头, 附(子|片), 自(制|泡)药酒, 雪上一枝蒿]
  en: [aconite, monkshood]
pufferfish_meal:
  name: {zh: 进食河豚, en: Ate pufferfish}
  kind: exposure
  zh: [河(豚|鲀), 织纹螺]
  en: [pufferfish, puffer fish, fugu]
cyanide_exposure:
  name: {zh: 接触氰化物, en: Cyanide exposure}
  kind: exposure
  zh: [氰化(物|钾|钠), 苦杏仁, 木薯, 电镀]
  en: [cyanide, bitter almond, apricot kernels, cassava, electroplating, burning (plastic|upholstery)]
sewer_gas_exposure:
  name: {zh: 接触下水道或沼气, en: Sewer gas exposure}
  kind: exposure
  zh: [(化粪|沼气|污水|腌菜)池, 下水道(作业|内), 窨井, 臭鸡蛋(味|气味), 硫化氢]
  en: [sewer gas, (entered|entering|inside) sewer, manure pit, septic tank, rotten egg (smell|odour),
    hydrogen (sulphide|sulfide)]
antifreeze_exposure:
  name: {zh: 饮用防冻液, en: Drank antifreeze}
  kind: exposure
  parents: [toxic_alcohol_exposure]
  zh: [防冻液, 乙二醇]
  en: [antifreeze, ethylene glycol, (engine|radiator) coolant]
mercury_exposure:
  name: {zh: 接触汞, en: Mercury exposure}
  kind: exposure
  zh: [水银, 汞(蒸气|作业), 含汞, 朱砂, 美白(祛斑|)霜]
  en: [mercury (vapour|spill), (gold|artisanal) (mining|extraction), thermometer factory, skin lightening cream]
swallowed_solvent:
  name: {zh: 误服燃油或溶剂, en: Swallowed fuel or solvent}
  kind: exposure
  zh: [(喝了|误服|误喝|误饮)~(汽油|煤油|柴油|松节油|香蕉水|稀释剂|灯油),
    (汽油|煤油|柴油|松节油|香蕉水|灯油)~(喝了|喝下)]
  en: [(drank|drunk|swallowed)~(white spirit|petrol|gasoline|kerosene|turpentine|lamp oil|paint thinner|lighter fluid)]
