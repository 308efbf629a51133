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
  zh: [落水, (掉|跌|坠)(入|进)(河|水|池塘|湖), 从水中(救|捞), 掉(到|进|)(水塘|水里|河里|水库|泳池|水缸|池塘|鱼塘|井里),
    (水|河|塘|池|缸)里~(捞|救)(上|起|出), 淹(着|了)水]
  en: [pulled (from|out of) (water|pool|river|lake|sea), found~bottom of~pool, fell into (river|lake|pool),
    (pulled|dragged|fished)~out of (pool|pond|lake|river|sea), face down in~(water|pool|bath|pond),
    (nearly|almost) drowned, (fell|fallen) (in|into) (pond|canal|swimming pool),
    (baby|toddler|child|son|daughter) (was|went|slipped) (under water|underwater)]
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
swallowed_battery:
  name: {zh: 误吞电池, en: Swallowed battery}
  kind: exposure
  parents: [swallowed_foreign_body]
  zh: [(吞|误吞|误食|误服|吃了|咽下|吃下|吃进)~电池, (吞|误吞|误食|误服|吃了|咽下|吃下|吃进)~纽扣电池,
    电池~(吞|咽下|吃下去|吃进|吃了), 电池~咽了]
  en: [(swallow|ate|eaten|ingest|gulped)~battery, battery ingestion, battery~(was|been|got) swallowed,
    (swallow|ate|eaten|ingest)~(coin cell|button cell)]
swallowed_magnets:
  name: {zh: 误吞磁铁, en: Swallowed magnets}
  kind: exposure
  parents: [swallowed_foreign_body]
  zh: [(吞|误吞|误食|吃了|咽下|吃下)~(磁铁|磁力珠|磁珠|巴克球|吸铁石),
    (磁铁|磁力珠|磁珠|巴克球|吸铁石)~(吞|咽下|吃下去|吃进)]
  en: [(swallow|ate|eaten|ingest)~(magnet|magnetic balls|magnetic beads)]
uncontrolled_bleeding:
  name: {zh: 压迫不止的出血, en: Bleeding that pressure does not stop}
  kind: sign
  parents: [bleeding]
  zh: [血(怎么|根本|一直|)(按都|压都|捂都|止都|都|也|)(按|压|捂|止)不住,
    血(一直|不停|直|不停地|哗哗|呼呼|)往外(涌|喷|冒|飙), 血流(不止|如注), 流了(一地|一大滩|满地)(的|)血,
    血~(毛巾|衣服|床单)~(湿透|浸透), (毛巾|床单)~被血(湿|浸)透]
  en: [blood (is |was |keeps |)(pumping|gushing|pouring|squirting|spraying), (gushing|pouring|squirting) (with |)blood,
    (can't|cannot|unable to|couldn't) stop (bleeding|blood), (won't|will not) stop bleeding,
    (blood|bleeding)~soak~towels, pool of blood, (can't|cannot|couldn't) get (bleeding|blood) to stop,
    (bleeding|blood)~(through|despite) (pressure|tourniquet)]
breathing_stopped:
  name: {zh: 呼吸已停, en: Breathing has stopped}
  kind: sign
  zh: [(没气|断气|不喘气|没呼吸|没有呼吸|不呼吸)了, (摸|探|试)不到(呼吸|鼻息|心跳), 无自主呼吸]
  en: [(isn't|is not|he's not|she's not|and not|no longer) breathing, (has|he's|she's|just) stopped breathing,
    no signs of life]
blocked_airway:
  name: {zh: 异物堵住气道, en: Airway blocked by an object}
  kind: sign
  parents: [choking_episode]
  zh: [(卡|噎)(住|着|到)~(哭不出|咳不出声|发不出声|说不出话|脸憋|脸紫|喘不), 憋得~(哭不出|发不出)声,
    卡(在|到|进|住)气管, 海姆立克]
  en: [stuck~(can't|cannot) (cry|cough|make sound), (he's|she's|he is|she is|baby is|still) choking, stuck in windpipe,
    heimlich, back blows]
stab_or_gunshot:
  name: {zh: 刀刺伤或枪伤, en: Stab or gunshot wound}
  kind: exposure
  parents: [sharp_injury]
  zh: [捅(伤|了一刀|了几刀|了两刀), 被(人|刀|人用刀)捅, 中枪, (钢筋|铁棍|刀)~(插|扎|穿)(进|入|在)(肚子|胸|腹|脖子|大腿)]
  en: [(been|got) (stabbed|knifed), (has|have|he's|she's|I've) been shot, shot with (gun|rifle|pistol),
    (was|been) stabbed (in|with|by), impaled, knife~(sticking out|still in), (he|she|I) was shot, bullet (hole|wound)]
neck_compression:
  name: {zh: 颈部被勒, en: Strangulation of the neck}
  kind: exposure
  zh: [被~(掐|勒)(住|了|着|)脖子, 脖子被~(勒|掐|缠)住]
  en: [strangled, (hanged|hung) (himself|herself|myself), found (him |)hanging,
    (cord|rope)~(wrapped|tight) (around|round) neck]
snake_strike:
  name: {zh: 遭毒蛇袭击, en: Struck by a venomous snake}
  kind: exposure
  parents: [snake_bite]
  zh: [(五步蛇|眼镜蛇|银环蛇|竹叶青|蝮蛇|烙铁头)~(咬了|咬到|叮)]
  en: [(rattlesnake|cobra|viper|adder|copperhead|cottonmouth) (got|bit|struck),
    (bitten|bit) by (rattlesnake|cobra|viper|adder|copperhead|cottonmouth)]
throat_closing:
  name: {zh: 喉咙快要堵住, en: Throat closing up}
  parents: [throat_swelling]
  zh: [(喉咙|嗓子|喉头)~(快堵住|要封住|肿得堵)]
  en: [(throat|airway) (is |feels like it's |feels like it is |)(closing|swelling shut)]
